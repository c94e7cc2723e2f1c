package android.view;

import android.content.Context;
import android.content.res.Resources;
import android.view.accessibility.AccessibilityManager;

public class View {
    public View child;

    public void addView(View view) {
        child = view;
    }

    public Resources getResources() {
        return new Resources();
    }

    public Context getContext() {
        return new Context();
    }

    public ViewParent getParent() {
        return (child, event) -> {
            if (!AccessibilityManager.isOn) throw new IllegalStateException("accessibility is off");
            System.out.println("spoke");
            return true;
        };
    }

    public void sendAccessibilityEvent(int type) {
        System.out.println("described");
    }

    public void setKeepScreenOn(boolean isOn) {}

    public void setFocusableInTouchMode(boolean focusable) {}

    public void setFitsSystemWindows(boolean fits) {}

    public boolean requestFocus() {
        return true;
    }

    public void announceForAccessibility(CharSequence text) {
        System.out.println("announced " + text.toString().replace('\n', ' '));
    }
}
