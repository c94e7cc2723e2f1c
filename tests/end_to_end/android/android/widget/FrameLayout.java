package android.widget;

import android.content.Context;
import android.view.View;

public class FrameLayout extends View {
    public FrameLayout(Context context) {}
}
