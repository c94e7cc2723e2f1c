package android.net;

import android.os.Parcelable;
import java.net.URI;

public record Uri(String text) implements Parcelable {
    public static Uri parse(String text) {
        return new Uri(text);
    }

    public static String encode(String plain) {
        return plain.replace(" ", "%20");
    }

    public String getPath() {
        return URI.create(text).getPath();
    }

    @Override
    public String toString() {
        return text;
    }
}
