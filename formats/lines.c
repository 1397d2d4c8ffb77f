// Reading text a line at a time, in bounded memory.
#include "formats/lines.h"

#include <errno.h>
#include <string.h>

enum {
    MAX_LINES = 10000000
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

/// Leaves what the line says. No-break spaces, which come with pasted text, become plain ones.
static char *clean(char *line) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (strncmp(line, byte_order_mark, strlen(byte_order_mark)) == 0) {
        line += strlen(byte_order_mark);
    }
    for (char *gap = line; (gap = strstr(gap, "\xc2\xa0"));) {
        gap[0] = gap[1] = ' ';
    }
    for (char *mark = line; (mark = strchr(mark, '#')); mark++) {
        if (mark == line || strchr(spaces, mark[-1])) {
            *mark = '\0';
            break;
        }
    }
    return trim(line);
}

bool take_line(FILE *file, char line[MAX_LINE_BYTES + 1], problem *why) {
    size_t length = 0;
    int byte;
    while ((byte = getc_unlocked(file)) != EOF && byte != '\n' && byte != '\r') {
        if (byte == '\0') {
            return bad_input(why, "expected UTF-8 text, but found a zero byte; save it as UTF-8");
        }
        if (length == MAX_LINE_BYTES) {
            return bad_input(why, "the line is longer than the limit of %d bytes", MAX_LINE_BYTES);
        }
        line[length++] = (char)byte;
    }
    if (byte == '\r' && (byte = getc_unlocked(file)) != '\n') {
        ungetc(byte, file);
    }
    line[length] = '\0';
    return !ferror(file) || bad_input(why, "cannot read it: %s", strerror(errno));
}

bool read_lines(FILE *file, const char *name, line_handler *handle, void *context, problem *why) {
    char buffer[MAX_LINE_BYTES + 1];
    for (int number = 1; !feof(file); number++) {
        if (number > MAX_LINES) {
            return bad_input(why, "%s: more than the limit of %d lines", name, MAX_LINES);
        }
        char *line = take_line(file, buffer, why) ? clean(buffer) : NULL;
        if (!line || (*line && !handle(context, line, number, why))) {
            return problem_at(why, "%s:%d", name, number);
        }
    }
    return true;
}

bool read_lines_at(const char *path, line_handler *handle, void *context, problem *why) {
    if (strcmp(path, "-") == 0) {
        return read_lines(stdin, "standard input", handle, context, why);
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return bad_input(why, "cannot open %s: %s", path, strerror(errno));
    }
    bool read = read_lines(file, path, handle, context, why);
    fclose(file);
    return read;
}
