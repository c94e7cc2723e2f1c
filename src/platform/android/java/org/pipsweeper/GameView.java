package org.pipsweeper;

import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.accessibility.AccessibilityNodeProvider;
import quad_native.QuadNative;

/** The surface that the game draws on, and its touches, mouse and keys. */
final class GameView extends SurfaceView implements SurfaceHolder.Callback {
    // As in src/platform/bridge.rs.
    private static final int REPEAT = 1, SHIFT = 2, COMMAND = 4, PLACE_SHIFT = 8;
    private static final int[] BUTTONS = {
        MotionEvent.BUTTON_PRIMARY, MotionEvent.BUTTON_TERTIARY, MotionEvent.BUTTON_SECONDARY
    };

    private final MainActivity activity;
    private boolean started;
    private int heldButtons;
    /** Made only when a screen reader asks. */
    private SpokenControls spoken;

    GameView(MainActivity activity) {
        super(activity);
        this.activity = activity;
        getHolder().addCallback(this);
        setFocusableInTouchMode(true);
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {
        // Not earlier, since miniquad spins while it waits for its first surface.
        if (!started) QuadNative.activityOnCreate(activity);
        started = true;
        QuadNative.surfaceOnSurfaceCreated(holder.getSurface());
    }

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        Game.set("pixels-per-1000-points", Math.round(getResources().getDisplayMetrics().density * 1000));
        QuadNative.surfaceOnSurfaceChanged(holder.getSurface(), width, height);
        Game.setSurface(true);
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        Game.settle();
        Game.setSurface(false);
        QuadNative.surfaceOnSurfaceDestroyed(holder.getSurface());
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        if (event.getToolType(0) == MotionEvent.TOOL_TYPE_MOUSE && (event.getButtonState() | heldButtons) != 0) {
            return onMouse(event);
        }
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_DOWN:
            case MotionEvent.ACTION_POINTER_DOWN:
                touch("touch-start", event, event.getActionIndex());
                break;
            case MotionEvent.ACTION_UP:
            case MotionEvent.ACTION_POINTER_UP:
                touch("touch-end", event, event.getActionIndex());
                break;
            case MotionEvent.ACTION_MOVE:
                for (int i = 0; i < event.getPointerCount(); i++) touch("touch-move", event, i);
                break;
            case MotionEvent.ACTION_CANCEL:
                for (int i = 0; i < event.getPointerCount(); i++) touch("touch-cancel", event, i);
                break;
            default:
        }
        return true;
    }

    @Override
    public AccessibilityNodeProvider getAccessibilityNodeProvider() {
        if (spoken == null) spoken = new SpokenControls(this);
        return spoken;
    }

    void describe(String description) {
        if (spoken != null) spoken.describe(description);
    }

    /** A touch screen hovers only while TalkBack explores it. */
    @Override
    public boolean onHoverEvent(MotionEvent event) {
        if (spoken == null || !event.isFromSource(InputDevice.SOURCE_TOUCHSCREEN)) return false;
        spoken.hover(event);
        return true;
    }

    private static void touch(String kind, MotionEvent event, int index) {
        Game.point(kind, event.getPointerId(index), event.getX(index), event.getY(index), event.getEventTime());
    }

    @Override
    public boolean onGenericMotionEvent(MotionEvent event) {
        if (!event.isFromSource(InputDevice.SOURCE_MOUSE)) return false;
        if (event.getActionMasked() != MotionEvent.ACTION_SCROLL) return onMouse(event);
        int zoom = (event.getMetaState() & KeyEvent.META_CTRL_ON) != 0 ? COMMAND : 0;
        float right = event.getAxisValue(MotionEvent.AXIS_HSCROLL);
        Game.point("wheel", zoom, right, -event.getAxisValue(MotionEvent.AXIS_VSCROLL), event.getEventTime());
        return true;
    }

    private boolean onMouse(MotionEvent event) {
        // A cancelled press is released off the screen, where it does nothing.
        boolean cancelled = event.getActionMasked() == MotionEvent.ACTION_CANCEL;
        float x = cancelled ? -1 : event.getX(), y = cancelled ? -1 : event.getY();
        int buttons = cancelled ? 0 : event.getButtonState();
        Game.point("mouse-move", 0, x, y, event.getEventTime());
        for (int i = 0; i < BUTTONS.length; i++) {
            if (((buttons ^ heldButtons) & BUTTONS[i]) != 0) {
                Game.point((buttons & BUTTONS[i]) != 0 ? "mouse-down" : "mouse-up", i, x, y, event.getEventTime());
            }
        }
        heldButtons = buttons;
        return true;
    }

    /** Any key that is not the game's, such as a volume key, goes on to the system. */
    @Override
    public boolean onKeyDown(int code, KeyEvent event) {
        // Android follows a right click with a Back of its own.
        if (code == KeyEvent.KEYCODE_BACK) return event.isFromSource(InputDevice.SOURCE_MOUSE);
        if (code == KeyEvent.KEYCODE_V && event.isCtrlPressed()) {
            activity.paste();
            return true;
        }
        String name = keyName(code, event);
        if (name == null) return false;
        boolean isLetter = code >= KeyEvent.KEYCODE_A && code <= KeyEvent.KEYCODE_Z;
        boolean isDigit = code >= KeyEvent.KEYCODE_0 && code <= KeyEvent.KEYCODE_9;
        int place = isLetter ? 'a' + code - KeyEvent.KEYCODE_A : isDigit ? '0' + code - KeyEvent.KEYCODE_0 : 0;
        Game.key(name, place << PLACE_SHIFT
                | (event.getRepeatCount() > 0 ? REPEAT : 0)
            | (event.isShiftPressed() ? SHIFT : 0)
            | (event.isCtrlPressed() || event.isMetaPressed() ? COMMAND : 0));
        return true;
    }

    /** The name that a browser gives the key. */
    private static String keyName(int code, KeyEvent event) {
        switch (code) {
            case KeyEvent.KEYCODE_DPAD_LEFT: return "ArrowLeft";
            case KeyEvent.KEYCODE_DPAD_RIGHT: return "ArrowRight";
            case KeyEvent.KEYCODE_DPAD_UP: return "ArrowUp";
            case KeyEvent.KEYCODE_DPAD_DOWN: return "ArrowDown";
            case KeyEvent.KEYCODE_DPAD_CENTER:
            case KeyEvent.KEYCODE_NUMPAD_ENTER:
            case KeyEvent.KEYCODE_ENTER: return "Enter";
            case KeyEvent.KEYCODE_ESCAPE: return "Escape";
            case KeyEvent.KEYCODE_TAB: return "Tab";
            case KeyEvent.KEYCODE_FORWARD_DEL:
            case KeyEvent.KEYCODE_DEL: return "Backspace";
            case KeyEvent.KEYCODE_MOVE_HOME: return "Home";
            case KeyEvent.KEYCODE_MOVE_END: return "End";
            case KeyEvent.KEYCODE_PAGE_UP: return "PageUp";
            case KeyEvent.KEYCODE_PAGE_DOWN: return "PageDown";
            case KeyEvent.KEYCODE_F1: return "F1";
            case KeyEvent.KEYCODE_F2: return "F2";
            case KeyEvent.KEYCODE_F11: return "F11";
            default:
                int character = event.getUnicodeChar(event.getMetaState() & ~KeyEvent.META_CTRL_MASK);
                // A dead key is negative.
                return character > 0 ? new String(Character.toChars(character)) : null;
        }
    }
}
