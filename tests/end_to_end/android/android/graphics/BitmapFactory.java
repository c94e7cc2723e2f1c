package android.graphics;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;

public class BitmapFactory {
    public static class Options {
        public boolean inPremultiplied;
    }

    public static Bitmap decodeByteArray(byte[] file, int start, int length, Options options) throws IOException {
        return new Bitmap(ImageIO.read(new ByteArrayInputStream(file, start, length)));
    }
}
