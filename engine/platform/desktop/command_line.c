// Writes a link's values as options, quoted for a shell.
#include "engine/platform/desktop/command_line.h"

#include <stdlib.h>
#include <string.h>

// Quotes all but plain words, so that typed text stays text in a shell.
static void write_shell_word(FILE *out, const char *word) {
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.+-";
    if (word[0] != '\0' && word[strspn(word, PLAIN)] == '\0') {
        fputs(word, out);
        return;
    }
    fputc('\'', out);
    for (; *word != '\0'; word++) {
        fprintf(out, *word == '\'' ? "'\\'%c" : "%c", *word);
    }
    fputc('\'', out);
}

static void write_argument(FILE *out, link_value_t item) {
    if (strcmp(item.name, "game") == 0) {
        fputc(' ', out);
    } else if (strcmp(item.name, "challenge") == 0) {
        fputs(" --challenge=", out); // As in a query, so that the page takes it pasted too.
    } else {
        bool own_option = strcmp(item.name, "mode") == 0 || strcmp(item.name, "seed") == 0 ||
                          strcmp(item.name, "level") == 0;
        fprintf(out, own_option ? " --%s " : " --set %s=", item.name);
    }
    write_shell_word(out, item.value);
}

char *command_line_for(const link_value_t *values, int count) {
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (out == NULL) {
        return NULL;
    }
    fputs("tiltyard", out);
    for (int i = 0; i < count; i++) {
        write_argument(out, values[i]);
    }
    if (fclose(out) != 0) {
        free(text);
        return NULL;
    }
    return text;
}
