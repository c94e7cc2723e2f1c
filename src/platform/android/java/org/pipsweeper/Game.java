package org.pipsweeper;

import static java.nio.charset.StandardCharsets.UTF_8;

import android.os.SystemClock;

/** The way to the game. Its other half is src/platform/android/mod.rs. */
final class Game {
    private static final byte[] NOTHING = {};

    static {
        System.loadLibrary("pipsweeper");
    }

    private Game() {}

    /** Names the object whose request method the game calls. */
    static native void attach(Object listener);

    /** The game runs frames only while it has been told that there is a surface. */
    static native void setSurface(boolean present);

    /** Returns when a frame has seen all that was sent. */
    static native void settle();

    private static native void deliver(byte[] kind, byte[] text, int number, float x, float y, int age, byte[] data);

    static void send(String kind, String text) {
        send(kind, text, NOTHING);
    }

    static void send(String kind, String text, byte[] data) {
        deliver(kind.getBytes(UTF_8), text.getBytes(UTF_8), 0, 0, 0, 0, data);
    }

    /** The time is that of the event, by the clock that counts from the phone's start. */
    static void point(String kind, int number, float x, float y, long time) {
        deliver(kind.getBytes(UTF_8), NOTHING, number, x, y, (int) (SystemClock.uptimeMillis() - time), NOTHING);
    }

    /** A screen reader's act on a node of the description. */
    static void act(String kind, int node) {
        deliver(kind.getBytes(UTF_8), NOTHING, node, 0, 0, 0, NOTHING);
    }

    static void picture(int width, int height, byte[] rgba) {
        deliver("picture".getBytes(UTF_8), NOTHING, 0, width, height, 0, rgba);
    }

    static void key(String name, int flags) {
        deliver("key".getBytes(UTF_8), name.getBytes(UTF_8), flags, 0, 0, 0, NOTHING);
    }

    static void set(String name, Object value) {
        send("setting", name + "=" + value);
    }
}
