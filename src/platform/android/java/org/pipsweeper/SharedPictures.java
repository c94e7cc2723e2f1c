package org.pipsweeper;

import android.app.Activity;
import android.content.ClipData;
import android.content.ContentProvider;
import android.content.ContentValues;
import android.content.Context;
import android.content.Intent;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.graphics.Bitmap;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.OpenableColumns;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Lends a picture to the app that the player picks from the share sheet, and to no other. */
public final class SharedPictures extends ContentProvider {
    // As in the manifest.
    private static final String ADDRESS = "content://org.pipsweeper.pictures/";
    private static final String TYPE = "image/png";

    static void share(Activity activity, String name, int width, byte[] rgba) {
        Bitmap picture = Bitmap.createBitmap(width, rgba.length / 4 / width, Bitmap.Config.ARGB_8888);
        picture.copyPixelsFromBuffer(ByteBuffer.wrap(rgba));
        // Apps remember a picture by its address, so each gets a new one.
        Uri address = Uri.parse(ADDRESS + Uri.encode(System.currentTimeMillis() + "-" + name));
        try (OutputStream output = new FileOutputStream(fileOf(activity, address))) {
            if (!picture.compress(Bitmap.CompressFormat.PNG, 100, output)) throw new IOException(name);
        } catch (IOException error) {
            Game.send("save-failed", error.toString());
            return;
        }
        Intent send = new Intent(Intent.ACTION_SEND).setType(TYPE).putExtra(Intent.EXTRA_STREAM, address);
        // The share sheet's own preview gets its permission from the clip.
        send.setClipData(ClipData.newRawUri(name, address));
        activity.startActivity(Intent.createChooser(send.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION), null));
    }

    private static File fileOf(Context context, Uri address) {
        return new File(context.getCacheDir(), new File(address.getPath()).getName());
    }

    @Override
    public boolean onCreate() {
        return true;
    }

    @Override
    public String getType(Uri address) {
        return TYPE;
    }

    @Override
    public ParcelFileDescriptor openFile(Uri address, String mode) throws FileNotFoundException {
        return ParcelFileDescriptor.open(fileOf(getContext(), address), ParcelFileDescriptor.MODE_READ_ONLY);
    }

    @Override
    public Cursor query(Uri address, String[] columns, String filter, String[] values, String order) {
        File file = fileOf(getContext(), address);
        String[] known = {OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE};
        MatrixCursor table = new MatrixCursor(columns == null ? known : columns);
        table.newRow().add(OpenableColumns.DISPLAY_NAME, file.getName()).add(OpenableColumns.SIZE, file.length());
        return table;
    }

    @Override
    public Uri insert(Uri address, ContentValues values) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int update(Uri address, ContentValues values, String filter, String[] filterValues) {
        return 0;
    }

    @Override
    public int delete(Uri address, String filter, String[] values) {
        return 0;
    }
}
