// What the game's library needs of Android's own, beyond what glibc has. A surface is an X window.
#include <errno.h>
#include <stdio.h>

void *XOpenDisplay(const char *name);
unsigned long XDefaultRootWindow(void *display);
unsigned long XCreateSimpleWindow(void *display, unsigned long parent, int x, int y, unsigned width, unsigned height,
                                  unsigned border, unsigned long border_colour, unsigned long background);
int XMapWindow(void *display, unsigned long window);
int XSync(void *display, int discard);

unsigned long ANativeWindow_fromSurface(void) {
    void *display = XOpenDisplay(NULL);
    unsigned long window = XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 720, 1440, 0, 0, 0);
    XMapWindow(display, window);
    XSync(display, 0);
    return window;
}

int *__errno(void) { return &errno; }
int __android_log_write(int level, const char *tag, const char *text) {
    return fprintf(stderr, "%d %s: %s\n", level, tag, text);
}
int __system_property_get(void) { return 0; }
void ANativeWindow_release(void) {}
void android_set_abort_message(void) {}

// Linked, but the game has no asset files.
void AAssetManager_fromJava(void) {}
void AAssetManager_open(void) {}
void AAsset_close(void) {}
void AAsset_getLength64(void) {}
void AAsset_read(void) {}
