// The system's text, through GDI. Its one font has Latin, Greek, Cyrillic, Chinese and Japanese.
#include "engine/platform/system_text.h"

#include <stdlib.h>
#include <windows.h>

enum {
    MAX_CHARACTERS = 256,
    MISSING_GLYPH = 0xffff
};

static bool has_every_glyph(HDC context, const WCHAR *text, int length) {
    WORD glyphs[MAX_CHARACTERS];
    bool found =
        GetGlyphIndicesW(context, text, length, glyphs, GGI_MARK_NONEXISTING_GLYPHS) != GDI_ERROR;
    for (int i = 0; found && i < length; i++) {
        found = glyphs[i] != MISSING_GLYPH;
    }
    return found;
}

/// The image is the whole line, with the empty space round its marks.
static void paint(HDC context, const WCHAR *text, int length, SIZE size, text_image_t *image) {
    BITMAPINFO format = {.bmiHeader = {sizeof format.bmiHeader, size.cx, -size.cy, 1, 32}};
    void *pixels;
    HBITMAP bitmap = CreateDIBSection(context, &format, DIB_RGB_COLORS, &pixels, NULL, 0);
    uint8_t *coverage = bitmap ? malloc((size_t)size.cx * (size_t)size.cy) : NULL;
    if (coverage) {
        HGDIOBJ before = SelectObject(context, bitmap);
        SetBkMode(context, TRANSPARENT);
        SetTextColor(context, RGB(255, 255, 255));
        TextOutW(context, 0, 0, text, length);
        GdiFlush();
        for (int i = 0; i < size.cx * size.cy; i++) {
            coverage[i] = ((const RGBQUAD *)pixels)[i].rgbGreen;
        }
        TEXTMETRICW metrics;
        GetTextMetricsW(context, &metrics);
        *image = (text_image_t){coverage, size.cx, size.cy, 0, -metrics.tmAscent, (float)size.cx};
        SelectObject(context, before);
    }
    DeleteObject(bitmap);
}

bool system_draw_text(const char *text, float size, bool bold, text_image_t *image) {
    *image = (text_image_t){0};
    WCHAR wide[MAX_CHARACTERS];
    int length =
        MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, MAX_CHARACTERS) - 1;
    HFONT font = CreateFontIndirectW(&(LOGFONTW){.lfHeight = -(LONG)size,
                                                 .lfWeight = bold ? FW_BOLD : FW_NORMAL,
                                                 .lfCharSet = GB2312_CHARSET,
                                                 .lfQuality = ANTIALIASED_QUALITY,
                                                 .lfFaceName = L"Microsoft YaHei"});
    HDC context = CreateCompatibleDC(NULL);
    SelectObject(context, font);
    SIZE extent;
    if (length > 0 && has_every_glyph(context, wide, length) &&
        GetTextExtentPoint32W(context, wide, length, &extent) && extent.cx <= MAX_TEXT_IMAGE_SIDE &&
        extent.cy <= MAX_TEXT_IMAGE_SIDE) {
        paint(context, wide, length, extent, image);
    }
    DeleteDC(context);
    DeleteObject(font);
    return image->coverage != NULL;
}
