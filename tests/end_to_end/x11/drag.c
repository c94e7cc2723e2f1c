// Drops a file as GNOME does from Wayland: straight to the window, whatever proxy it names.
// Usage: drag WINDOW URI. It ends with 0 once the window says that it took the file.
#include <stdlib.h>
#include <string.h>

// Each field of an event starts a long of its own.
typedef long Event[24];
enum { SELECTION_REQUEST = 30, SELECTION_NOTIFY = 31, CLIENT_MESSAGE = 33 };

void *XOpenDisplay(const char *name);
long XDefaultRootWindow(void *display);
long XCreateSimpleWindow(void *display, long parent, int x, int y, int width, int height, int border, long, long);
long XInternAtom(void *display, const char *name, int only_if_known);
int XSetSelectionOwner(void *display, long selection, long owner, long time);
int XChangeProperty(void *display, long window, long name, long type, int bits, int mode, const char *data, int count);
int XSendEvent(void *display, long window, int propagate, long mask, Event event);
int XNextEvent(void *display, Event event);

static void *display;
static long source, target;

static long atom(const char *name) { return XInternAtom(display, name, 0); }

static void tell(const char *kind, long first, long second, long last) {
    XSendEvent(display, target, 0, 0, (Event){CLIENT_MESSAGE, 0, 0, 0, target, atom(kind), 32, source, first, second, 0, last});
}

int main(int count, char **words) {
    if (count != 3 || !(display = XOpenDisplay(NULL))) return 2;
    target = atol(words[1]);
    source = XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom("XdndSelection"), source, 0);
    tell("XdndEnter", 5 << 24, atom("text/uri-list"), 0);
    tell("XdndPosition", 0, 0, atom("XdndActionCopy"));
    for (Event event;;) {
        XNextEvent(display, event);
        if ((int)event[0] == SELECTION_REQUEST) {
            long asker = event[5], selection = event[6], format = event[7], name = event[8];
            if (format != atom("text/uri-list")) return 3;
            XChangeProperty(display, asker, name, format, 8, 0, words[2], strlen(words[2]));
            XSendEvent(display, asker, 0, 0, (Event){SELECTION_NOTIFY, 0, 0, 0, asker, selection, format, name, event[9]});
        } else if ((int)event[0] == CLIENT_MESSAGE) {
            if (!(event[8] & 1)) return 1;
            if (event[5] == atom("XdndFinished")) return 0;
            tell("XdndDrop", 0, 0, 0);
        }
    }
}
