// `tiltyard view`: shows one model or clip alone, or saves a contact sheet of it.
#ifndef APP_VIEWER_H
#define APP_VIEWER_H

/// `argv[0]` is "view". Returns the exit code.
int viewer_main(int argc, char **argv);

#endif
