package android.graphics;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import javax.imageio.ImageIO;

public record Bitmap(BufferedImage image) {
    public enum Config { ARGB_8888 }

    public enum CompressFormat { PNG }

    public static Bitmap createBitmap(int width, int height, Config config) {
        return new Bitmap(new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB));
    }

    public int getWidth() {
        return image.getWidth();
    }

    public int getHeight() {
        return image.getHeight();
    }

    public Config getConfig() {
        return Config.ARGB_8888;
    }

    public boolean hasAlpha() {
        return image.getColorModel().hasAlpha();
    }

    public void copyPixelsToBuffer(Buffer rgba) {
        for (int argb : image.getRGB(0, 0, getWidth(), getHeight(), null, 0, getWidth())) {
            ((ByteBuffer) rgba).putInt(Integer.rotateLeft(argb, 8));
        }
    }

    public void copyPixelsFromBuffer(Buffer rgba) {
        for (int at = 0; rgba.hasRemaining(); at++) {
            image.setRGB(at % getWidth(), at / getWidth(), Integer.rotateRight(((ByteBuffer) rgba).getInt(), 8));
        }
    }

    public boolean compress(CompressFormat format, int quality, OutputStream output) throws IOException {
        return ImageIO.write(image, "png", output);
    }
}
