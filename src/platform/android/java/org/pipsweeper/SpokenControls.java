package org.pipsweeper;

import android.graphics.Rect;
import android.os.Bundle;
import android.view.MotionEvent;
import android.view.View;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.LinkedHashMap;
import java.util.Map;

/** The game's controls as TalkBack finds them, from the game's description of its screen. */
final class SpokenControls extends AccessibilityNodeProvider
        implements AccessibilityManager.AccessibilityStateChangeListener {
    /** No node has this id. */
    private static final int NONE = 0;

    private final View view;
    private final AccessibilityManager manager;
    private final Map<Integer, SpokenNode> nodes = new LinkedHashMap<>();
    private String shown = "";
    /** Where the game's keys are, where TalkBack's cursor is, and what a finger explores. */
    private int keyFocus = NONE, readerFocus = NONE, hovered = NONE;

    SpokenControls(View view) {
        this.view = view;
        manager = view.getContext().getSystemService(AccessibilityManager.class);
        manager.addAccessibilityStateChangeListener(this);
        onAccessibilityStateChanged(manager.isEnabled());
    }

    @Override
    public void onAccessibilityStateChanged(boolean isOn) {
        Game.set("screen-reader", isOn);
    }

    void describe(String description) {
        if (description.equals(shown)) return;
        shown = description;
        String[] lines = description.split("\n");
        SpokenNode before = nodes.get(readerFocus);
        nodes.clear();
        for (int i = 1; i < lines.length; i++) {
            SpokenNode node = new SpokenNode(lines[i]);
            nodes.put(node.id, node);
            if (node.parent != HOST_VIEW_ID) nodes.get(node.parent).children.add(node);
        }
        view.sendAccessibilityEvent(AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED);
        SpokenNode after = nodes.get(readerFocus);
        if (before != null && after != null && !after.value.equals(before.value)) {
            tell(readerFocus, AccessibilityEvent.TYPE_VIEW_SELECTED);
        }
        int focus = Integer.parseInt(lines[0]);
        if (focus != keyFocus) tell(focus, AccessibilityEvent.TYPE_VIEW_FOCUSED);
        keyFocus = focus;
    }

    @Override
    public AccessibilityNodeInfo createAccessibilityNodeInfo(int id) {
        if (id == HOST_VIEW_ID) {
            AccessibilityNodeInfo host = AccessibilityNodeInfo.obtain(view);
            view.onInitializeAccessibilityNodeInfo(host);
            for (SpokenNode node : nodes.values()) {
                if (node.parent == HOST_VIEW_ID) host.addChild(view, node.id);
            }
            return host;
        }
        SpokenNode node = nodes.get(id);
        if (node == null) return null;
        int[] corner = new int[2];
        view.getLocationOnScreen(corner);
        Rect box = node.box();
        box.offset(corner[0], corner[1]);
        AccessibilityNodeInfo info = AccessibilityNodeInfo.obtain(view, id);
        info.setParent(view, node.parent);
        for (SpokenNode child : node.children) info.addChild(view, child.id);
        info.setPackageName(view.getContext().getPackageName());
        info.setBoundsInScreen(box);
        info.setVisibleToUser(true);
        info.setFocused(id == keyFocus);
        info.setAccessibilityFocused(id == readerFocus);
        info.addAction(id == readerFocus
                ? AccessibilityAction.ACTION_CLEAR_ACCESSIBILITY_FOCUS
                : AccessibilityAction.ACTION_ACCESSIBILITY_FOCUS);
        node.fill(info);
        return info;
    }

    @Override
    public boolean performAction(int id, int action, Bundle arguments) {
        if (id == HOST_VIEW_ID) return view.performAccessibilityAction(action, arguments);
        if (!nodes.containsKey(id)) return false;
        switch (action) {
            case AccessibilityNodeInfo.ACTION_CLICK:
                Game.act("reader-press", id);
                tell(id, AccessibilityEvent.TYPE_VIEW_CLICKED);
                return true;
            case AccessibilityNodeInfo.ACTION_LONG_CLICK:
                Game.act("reader-mark", id);
                return true;
            case AccessibilityNodeInfo.ACTION_SCROLL_FORWARD:
                Game.act("reader-step-up", id);
                return true;
            case AccessibilityNodeInfo.ACTION_SCROLL_BACKWARD:
                Game.act("reader-step-down", id);
                return true;
            case AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS:
                readerFocus = id;
                // The game brings it into view.
                Game.act("reader-focus", id);
                tell(id, AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUSED);
                return true;
            case AccessibilityNodeInfo.ACTION_CLEAR_ACCESSIBILITY_FOCUS:
                if (readerFocus == id) readerFocus = NONE;
                tell(id, AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUS_CLEARED);
                return true;
            default:
                return false;
        }
    }

    /** A finger explores the screen. Of nodes that overlap, the later is on top. */
    void hover(MotionEvent event) {
        int found = NONE;
        for (SpokenNode node : nodes.values()) {
            if (!node.isGroup() && node.contains((int) event.getX(), (int) event.getY())) found = node.id;
        }
        if (event.getActionMasked() == MotionEvent.ACTION_HOVER_EXIT) found = NONE;
        if (found == hovered) return;
        tell(found, AccessibilityEvent.TYPE_VIEW_HOVER_ENTER);
        tell(hovered, AccessibilityEvent.TYPE_VIEW_HOVER_EXIT);
        hovered = found;
    }

    private void tell(int id, int type) {
        // Android throws if an event is sent after the reader has been turned off.
        if (!nodes.containsKey(id) || !manager.isEnabled()) return;
        AccessibilityEvent event = AccessibilityEvent.obtain(type);
        event.setPackageName(view.getContext().getPackageName());
        event.setSource(view, id);
        event.getText().add(nodes.get(id).words());
        view.getParent().requestSendAccessibilityEvent(view, event);
    }
}
