package android.view;

import android.content.res.Resources;

public class View {
    public View child;

    public void addView(View view) {
        child = view;
    }

    public Resources getResources() {
        return new Resources();
    }

    public void setFocusableInTouchMode(boolean focusable) {}

    public void setFitsSystemWindows(boolean fits) {}

    public boolean requestFocus() {
        return true;
    }

    public void announceForAccessibility(CharSequence text) {
        System.out.println("announced " + text.toString().replace('\n', ' '));
    }
}
