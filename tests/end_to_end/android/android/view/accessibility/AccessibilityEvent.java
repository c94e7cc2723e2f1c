package android.view.accessibility;

import android.view.View;
import java.util.ArrayList;
import java.util.List;

public record AccessibilityEvent(List<CharSequence> getText) {
    public static AccessibilityEvent obtain(int type) {
        return new AccessibilityEvent(new ArrayList<>());
    }

    public void setPackageName(CharSequence name) {}

    public void setSource(View view, int id) {}
}
