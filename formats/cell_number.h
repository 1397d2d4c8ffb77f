// Numbers as spreadsheets in any country write them.
#ifndef FORMATS_CELL_NUMBER_H
#define FORMATS_CELL_NUMBER_H

#include <stdbool.h>

typedef struct cell_number {
    double value;   ///< Infinite if it is too large for a double.
    char mark;      ///< The decimal mark that it was read with: '.', ',' or 0 for none.
    bool ambiguous; ///< Like 1,234, where the mark could also separate thousands.
} cell_number_t;

/// Reads a decimal with either mark, an exponent, a typographic minus, or digits grouped in
/// threes. False if the whole of `text` is not one.
bool read_cell_number(const char *text, cell_number_t *out);

#endif
