package org.pipsweeper;

import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import android.graphics.Matrix;
import android.media.ExifInterface;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Decodes a PNG or a JPEG whose size the game has checked, at its full size. */
final class Pictures {
    // For each of EXIF's orientations, from 0 for none: a turn, and then a mirror.
    private static final int[] DEGREES = {0, 0, 0, 180, 180, 90, 90, 270, 270};
    private static final boolean[] MIRRORED = {false, false, true, false, true, true, false, true, false};

    private Pictures() {}

    static void decode(final File cache, final byte[] file) {
        new Thread() {
            @Override
            public void run() {
                try {
                    Bitmap picture = upright(cache, file);
                    // Unlike getPixels, this converts no colour.
                    ByteBuffer rgba = ByteBuffer.allocate(4 * picture.getWidth() * picture.getHeight());
                    picture.copyPixelsToBuffer(rgba);
                    Game.picture(picture.getWidth(), picture.getHeight(), rgba.array());
                } catch (OutOfMemoryError full) {
                    Game.send("picture-no-memory", "");
                } catch (IOException | RuntimeException damaged) {
                    Game.send("picture-damaged", "");
                }
            }
        }.start();
    }

    private static Bitmap upright(File cache, byte[] file) throws IOException {
        BitmapFactory.Options options = new BitmapFactory.Options();
        options.inPremultiplied = false;
        Bitmap picture = BitmapFactory.decodeByteArray(file, 0, file.length, options);
        if (picture == null) throw new IOException();
        // A PNG of 16 bits comes as floats.
        if (picture.getConfig() != Bitmap.Config.ARGB_8888) picture = picture.copy(Bitmap.Config.ARGB_8888, false);
        // Android cannot turn what has straight alpha, and no camera makes such a picture.
        int orientation = picture.hasAlpha() ? 0 : orientation(cache, file);
        if (orientation <= ExifInterface.ORIENTATION_NORMAL || orientation >= DEGREES.length) return picture;
        Matrix turn = new Matrix();
        turn.postRotate(DEGREES[orientation]);
        turn.postScale(MIRRORED[orientation] ? -1 : 1, 1);
        return Bitmap.createBitmap(picture, 0, 0, picture.getWidth(), picture.getHeight(), turn, false);
    }

    /** Android 6 reads EXIF only from a path. */
    private static int orientation(File cache, byte[] file) {
        File copy = new File(cache, "picture-" + Thread.currentThread().getId());
        try (OutputStream output = new FileOutputStream(copy)) {
            output.write(file);
            return new ExifInterface(copy.getPath()).getAttributeInt(ExifInterface.TAG_ORIENTATION, 0);
        } catch (IOException unknown) {
            return 0;
        } finally {
            copy.delete();
        }
    }
}
