package android.view.accessibility;

import android.os.Bundle;

public abstract class AccessibilityNodeProvider {
    public abstract boolean performAction(int id, int action, Bundle arguments);
}
