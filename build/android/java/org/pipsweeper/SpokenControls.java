package org.pipsweeper;

import android.graphics.Rect;
import android.os.Bundle;
import android.os.SystemClock;
import android.view.MotionEvent;
import android.view.View;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.ArrayList;
import java.util.List;

/** The game's controls as TalkBack finds them, from the game's description of its screen. */
final class SpokenControls extends AccessibilityNodeProvider {
    private static final int NONE = Integer.MIN_VALUE;

    private final View view;
    private final List<Rect> boxes = new ArrayList<>();
    private final List<String> labels = new ArrayList<>();
    private String shown = "";
    private int focused = NONE, hovered = NONE;

    SpokenControls(View view) {
        this.view = view;
        Game.set("watched", true);
    }

    /** After two lines, the description has X Y W H LABEL for each control. */
    void describe(String description) {
        String[] parts = description.split("\n", 3);
        String controls = parts.length == 3 ? parts[2] : "";
        if (controls.equals(shown)) return;
        shown = controls;
        boxes.clear();
        labels.clear();
        for (String line : controls.split("\n")) {
            String[] words = line.split(" ", 5);
            if (words.length < 5) continue;
            int x = Integer.parseInt(words[0]), y = Integer.parseInt(words[1]);
            boxes.add(new Rect(x, y, x + Integer.parseInt(words[2]), y + Integer.parseInt(words[3])));
            labels.add(words[4]);
        }
        view.sendAccessibilityEvent(AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED);
    }

    @Override
    public AccessibilityNodeInfo createAccessibilityNodeInfo(int id) {
        if (id == HOST_VIEW_ID) {
            AccessibilityNodeInfo host = AccessibilityNodeInfo.obtain(view);
            view.onInitializeAccessibilityNodeInfo(host);
            for (int child = 0; child < boxes.size(); child++) host.addChild(view, child);
            return host;
        }
        if (!exists(id)) return null;
        int[] corner = new int[2];
        view.getLocationOnScreen(corner);
        Rect box = new Rect(boxes.get(id));
        box.offset(corner[0], corner[1]);
        AccessibilityNodeInfo node = AccessibilityNodeInfo.obtain(view, id);
        node.setParent(view);
        node.setPackageName(view.getContext().getPackageName());
        node.setClassName("android.widget.Button");
        node.setText(labels.get(id));
        node.setBoundsInScreen(box);
        node.setVisibleToUser(true);
        node.setEnabled(true);
        node.setClickable(true);
        node.setAccessibilityFocused(id == focused);
        node.addAction(AccessibilityAction.ACTION_CLICK);
        node.addAction(id == focused
                ? AccessibilityAction.ACTION_CLEAR_ACCESSIBILITY_FOCUS
                : AccessibilityAction.ACTION_ACCESSIBILITY_FOCUS);
        return node;
    }

    @Override
    public boolean performAction(int id, int action, Bundle arguments) {
        if (id == HOST_VIEW_ID) return view.performAccessibilityAction(action, arguments);
        if (!exists(id)) return false;
        switch (action) {
            case AccessibilityNodeInfo.ACTION_CLICK:
                for (String kind : new String[] {"touch-start", "touch-end"}) {
                    Game.point(kind, 0, boxes.get(id).centerX(), boxes.get(id).centerY(), SystemClock.uptimeMillis());
                }
                return true;
            case AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS:
                focused = id;
                tell(id, AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUSED);
                return true;
            case AccessibilityNodeInfo.ACTION_CLEAR_ACCESSIBILITY_FOCUS:
                if (focused == id) focused = NONE;
                tell(id, AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUS_CLEARED);
                return true;
            default:
                return false;
        }
    }

    /** A finger explores the screen. Of controls that overlap, the later is on top. */
    void hover(MotionEvent event) {
        int found = NONE;
        for (int id = 0; id < boxes.size() && event.getActionMasked() != MotionEvent.ACTION_HOVER_EXIT; id++) {
            if (boxes.get(id).contains((int) event.getX(), (int) event.getY())) found = id;
        }
        if (found == hovered) return;
        tell(found, AccessibilityEvent.TYPE_VIEW_HOVER_ENTER);
        tell(hovered, AccessibilityEvent.TYPE_VIEW_HOVER_EXIT);
        hovered = found;
    }

    private boolean exists(int id) {
        return id >= 0 && id < boxes.size();
    }

    private void tell(int id, int type) {
        if (!exists(id)) return;
        AccessibilityEvent event = AccessibilityEvent.obtain(type);
        event.setPackageName(view.getContext().getPackageName());
        event.setSource(view, id);
        event.getText().add(labels.get(id));
        view.getParent().requestSendAccessibilityEvent(view, event);
    }
}
