package org.pipsweeper;

import android.graphics.Rect;
import android.view.View;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction;
import android.view.accessibility.AccessibilityNodeInfo.CollectionInfo;
import android.view.accessibility.AccessibilityNodeInfo.RangeInfo;
import java.util.ArrayList;
import java.util.List;

/** A line of the game's description. Its fields are listed in src/platform/reader/bridged.rs. */
final class SpokenNode {
    final int id, parent;
    final String kind, name, value;
    final boolean isUsable;
    final int left, top, right, bottom;
    final int[] numbers = new int[3];
    final List<SpokenNode> children = new ArrayList<>();

    SpokenNode(String line) {
        String[] fields = line.split("\t", -1);
        id = Integer.parseInt(fields[0]);
        parent = fields[1].equals("0") ? View.NO_ID : Integer.parseInt(fields[1]);
        kind = fields[2];
        isUsable = fields[3].equals("1");
        left = Integer.parseInt(fields[4]);
        top = Integer.parseInt(fields[5]);
        // TalkBack skips what has no size.
        right = left + Math.max(1, Integer.parseInt(fields[6]));
        bottom = top + Math.max(1, Integer.parseInt(fields[7]));
        for (int i = 0; i < numbers.length; i++) numbers[i] = Integer.parseInt(fields[8 + i]);
        name = fields[11];
        value = fields[12];
    }

    /** A grid or a row, of which TalkBack reads the cells. */
    boolean isGroup() {
        return kind.equals("grid") || kind.equals("row");
    }

    boolean contains(int x, int y) {
        return left <= x && x < right && top <= y && y < bottom;
    }

    Rect box() {
        return new Rect(left, top, right, bottom);
    }

    String words() {
        return value.isEmpty() ? name : name + ": " + value;
    }

    /** Tells what it is and what can be done to it. */
    void fill(AccessibilityNodeInfo info) {
        boolean isControl = true, isAdjustable = false;
        switch (kind) {
            case "button":
                info.setClassName("android.widget.Button");
                break;
            case "switch":
                info.setClassName("android.widget.Switch");
                info.setCheckable(true);
                info.setChecked(numbers[0] == 1);
                break;
            case "slider":
            case "number":
                info.setRangeInfo(RangeInfo.obtain(RangeInfo.RANGE_TYPE_INT, numbers[1], numbers[2], numbers[0]));
                info.setClassName("android.widget.SeekBar");
                isAdjustable = true;
                break;
            case "stepper":
                info.setClassName("android.widget.SeekBar");
                isAdjustable = true;
                break;
            case "field":
                info.setClassName("android.widget.EditText");
                break;
            case "grid":
                info.setClassName("android.widget.GridView");
                info.setCollectionInfo(CollectionInfo.obtain(numbers[0], numbers[1], false));
                isControl = false;
                break;
            default:
                // A cell's name tells its row and column, which TalkBack must not say twice.
                info.setClassName("android.view.View");
                isControl = false;
        }
        info.setEnabled(isUsable || !isControl);
        if (isGroup()) return;
        info.setText(words());
        info.setFocusable(true);
        if (!isUsable) return;
        info.setClickable(true);
        info.addAction(AccessibilityAction.ACTION_CLICK);
        if (kind.equals("cell")) {
            info.setLongClickable(true);
            info.addAction(AccessibilityAction.ACTION_LONG_CLICK);
        }
        if (isAdjustable) {
            info.addAction(AccessibilityAction.ACTION_SCROLL_FORWARD);
            info.addAction(AccessibilityAction.ACTION_SCROLL_BACKWARD);
        }
    }
}
