package android.view.accessibility;

public class AccessibilityManager {
    public static boolean isOn;

    public interface AccessibilityStateChangeListener {
        void onAccessibilityStateChanged(boolean isOn);
    }

    public boolean addAccessibilityStateChangeListener(AccessibilityStateChangeListener listener) {
        return true;
    }

    public boolean isEnabled() {
        return isOn;
    }
}
