package android.content;

public class ClipboardManager {
    public static ClipData clip;

    public ClipData getPrimaryClip() {
        return clip;
    }
}
