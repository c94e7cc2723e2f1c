package android.media;

/** Of a picture that is upright. */
public class ExifInterface {
    public ExifInterface(String path) {}

    public int getAttributeInt(String tag, int otherwise) {
        return otherwise;
    }
}
