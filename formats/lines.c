// Reading text a line at a time, in bounded memory.
#include "formats/lines.h"

#include "tiltyard/base.h"

#include <errno.h>
#include <string.h>

enum {
    MAX_LINES = 5000000,
    MAX_FILE_BYTES = 128 << 20
};

static const char spaces[] = " \t\v\f";

char *trim(char *text) {
    text += strspn(text, spaces);
    size_t length = strlen(text);
    while (length > 0 && strchr(spaces, text[length - 1])) {
        text[--length] = '\0';
    }
    return text;
}

char *next_word(char **rest) {
    char *word = *rest + strspn(*rest, spaces);
    *rest = word + strcspn(word, spaces);
    if (**rest) {
        *(*rest)++ = '\0';
    }
    return word;
}

/// What pasted text and Chinese input methods bring, and what each stands for.
static const struct {
    const char *typed, *plain;
} confusables[] = {
    {"\xef\xbb\xbf", ""},  // A byte order mark, also where two files were joined.
    {"\xe2\x80\x8b", ""},  // A space of no width.
    {"\xc2\xa0", " "},     // A no-break space,
    {"\xe2\x80\xaf", " "}, // a narrow one,
    {"\xe3\x80\x80", " "}, // and a full-width space.
    {"\xe2\x88\x92", "-"}, // A minus sign.
    {"\xef\xbc\x9d", "="}, // A full-width equals sign.
};

static void make_plain(char *line) {
    char *to = line;
    for (const char *from = line; *from;) {
        int i = *from & 0x80 ? 0 : TY_COUNT_OF(confusables);
        while (i < TY_COUNT_OF(confusables) &&
               strncmp(from, confusables[i].typed, strlen(confusables[i].typed)) != 0) {
            i++;
        }
        const char *plain = i < TY_COUNT_OF(confusables) ? confusables[i].plain : from;
        from += i < TY_COUNT_OF(confusables) ? strlen(confusables[i].typed) : 1;
        *to = *plain;
        to += *plain != '\0';
    }
    *to = '\0';
}

static void cut_comment(char *line) {
    char *mark = line + strcspn(line, "#=");
    if (*mark == '=') {
        mark += 1 + strspn(mark + 1, spaces);
        char *closing = *mark == '"' || *mark == '\'' ? strchr(mark + 1, *mark) : NULL;
        mark = closing ? closing : mark;
    }
    mark[strcspn(mark, "#")] = '\0';
}

bool take_line(FILE *file, char line[MAX_LINE_BYTES + 1], problem_t *error) {
    size_t length = 0;
    int byte;
    while ((byte = getc_unlocked(file)) != EOF && byte != '\n' && byte != '\r') {
        if (byte == '\0') {
            return bad_input(error, "expected UTF-8 text, but found a zero byte; save it as UTF-8");
        }
        if (length == MAX_LINE_BYTES) {
            return bad_input(error, "the line is longer than the limit of %d bytes",
                             MAX_LINE_BYTES);
        }
        line[length++] = (char)byte;
    }
    if (byte == '\r' && (byte = getc_unlocked(file)) != '\n') {
        ungetc(byte, file);
    }
    line[length] = '\0';
    return !ferror(file) || bad_input(error, "cannot read it: %s", strerror(errno));
}

bool read_lines(FILE *file, const char *name, line_handler_t *handle, void *context,
                problem_t *error) {
    char buffer[MAX_LINE_BYTES + 1] = "";
    size_t bytes = 0;
    for (int number = 1; !feof(file); number++) {
        if (!take_line(file, buffer, error)) {
            return problem_at(error, "%s:%d", name, number);
        }
        bytes += strlen(buffer) + 1;
        if (number > MAX_LINES || bytes > MAX_FILE_BYTES) {
            return bad_input(error, "%s: more than the limit of %d lines or %d MiB", name,
                             MAX_LINES, MAX_FILE_BYTES >> 20);
        }
        make_plain(buffer);
        cut_comment(buffer);
        char *line = trim(buffer);
        if (*line && !handle(context, line, number, error)) {
            return problem_at(error, "%s:%d", name, number);
        }
    }
    return true;
}

const char *input_name(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

FILE *input_open(const char *path, problem_t *error) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file) {
        bad_input(error, "cannot open %s: %s", path, strerror(errno));
    }
    return file;
}

void input_close(FILE *file) {
    if (file && file != stdin) {
        fclose(file);
    }
}

bool read_lines_at(const char *path, line_handler_t *handle, void *context, problem_t *error) {
    FILE *file = input_open(path, error);
    bool read = file && read_lines(file, input_name(path), handle, context, error);
    input_close(file);
    return read;
}
