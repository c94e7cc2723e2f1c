package android.content;

import android.net.Uri;

public record ClipData(Item item) {
    public record Item(CharSequence getText, Uri getUri) {}

    public static ClipData newRawUri(CharSequence label, Uri address) {
        return new ClipData(new Item(null, address));
    }

    public int getItemCount() {
        return 1;
    }

    public Item getItemAt(int index) {
        return item;
    }
}
