package android.content;

import android.os.Parcelable;
import java.util.HashMap;
import java.util.Map;

public class Intent {
    private final String action;
    private final Map<String, Object> extras = new HashMap<>();
    private String type;
    private int flags;
    public android.net.Uri data;

    public Intent(String action) {
        this.action = action;
    }

    public static Intent createChooser(Intent intent, CharSequence title) {
        return intent;
    }

    public String getAction() {
        return action;
    }

    public android.net.Uri getData() {
        return data;
    }

    public String getType() {
        return type;
    }

    public Intent setType(String type) {
        this.type = type;
        return this;
    }

    public int getFlags() {
        return flags;
    }

    public Intent addFlags(int more) {
        flags |= more;
        return this;
    }

    public Intent addCategory(String category) {
        return this;
    }

    public void setClipData(ClipData clip) {}

    public Intent putExtra(String name, String value) {
        extras.put(name, value);
        return this;
    }

    public Intent putExtra(String name, Parcelable value) {
        extras.put(name, value);
        return this;
    }

    public CharSequence getCharSequenceExtra(String name) {
        return (CharSequence) extras.get(name);
    }

    public Parcelable getParcelableExtra(String name) {
        return (Parcelable) extras.get(name);
    }
}
