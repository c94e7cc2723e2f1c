package android.view;

/** Of one finger. */
public record MotionEvent(int getActionMasked, float x, float y) {
    public int getToolType(int index) {
        return 1;
    }

    public long getEventTime() {
        return android.os.SystemClock.uptimeMillis();
    }

    public int getActionIndex() {
        return 0;
    }

    public int getPointerId(int index) {
        return 0;
    }

    public float getX(int index) {
        return x;
    }

    public float getY(int index) {
        return y;
    }
}
