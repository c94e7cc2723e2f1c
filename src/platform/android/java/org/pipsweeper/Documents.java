package org.pipsweeper;

import static java.nio.charset.StandardCharsets.UTF_8;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.provider.OpenableColumns;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Opens and saves files through the system's picker, which needs no permission. */
final class Documents {
    private static final int PICK = 1, SAVE = 2;
    private static final String ACTION_PICK_IMAGES = "android.provider.action.PICK_IMAGES";
    // As in src/ui/host.rs.
    private static final int MAX_FILE_BYTES = 64 << 20;

    private final Activity activity;
    /** What to write once the player has chosen a place. */
    private byte[] unsaved;

    Documents(Activity activity) {
        this.activity = activity;
    }

    void pick() {
        ask(PICK, new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"));
    }

    void pickPicture() {
        try {
            activity.startActivityForResult(new Intent(ACTION_PICK_IMAGES).setType("image/*"), PICK);
        } catch (ActivityNotFoundException beforeAndroid11) {
            ask(PICK, new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("image/*"));
        }
    }

    /** Opens a file that was shared or pasted, as if it had been picked. */
    void open(Uri place) {
        transfer(PICK, place, null);
    }

    void save(String name, byte[] content) {
        unsaved = content;
        // With any other type the picker may add an ending to the name.
        Intent create = new Intent(Intent.ACTION_CREATE_DOCUMENT).setType("application/octet-stream");
        ask(SAVE, create.putExtra(Intent.EXTRA_TITLE, name));
    }

    private void ask(int request, Intent intent) {
        try {
            activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
        } catch (ActivityNotFoundException error) {
            report(request, "", error);
        }
    }

    /** The place is null if the player backed out. */
    void finish(int request, Uri place) {
        if (place != null) transfer(request, place, unsaved);
        unsaved = null;
    }

    private void transfer(final int request, final Uri place, final byte[] content) {
        // The document may lie across a network.
        new Thread() {
            @Override
            public void run() {
                String name = nameOf(place);
                try {
                    if (request == PICK) {
                        Game.send("file", name, read(place));
                    } else {
                        write(place, content);
                        Game.send("saved", name);
                    }
                } catch (IOException | RuntimeException error) {
                    report(request, name, error);
                }
            }
        }.start();
    }

    private static void report(int request, String name, Exception error) {
        String cause = error.getMessage() == null ? error.toString() : error.getMessage();
        if (request == PICK) {
            Game.send("file-failed", name, cause.getBytes(UTF_8));
        } else {
            Game.send("save-failed", cause);
        }
    }

    private String nameOf(Uri place) {
        String[] column = {OpenableColumns.DISPLAY_NAME};
        try (Cursor row = activity.getContentResolver().query(place, column, null, null, null)) {
            String name = row.moveToFirst() ? row.getString(0) : null;
            return name == null ? place.toString() : name;
        } catch (RuntimeException nameless) {
            return place.toString();
        }
    }

    private byte[] read(Uri place) throws IOException {
        try (InputStream input = activity.getContentResolver().openInputStream(place)) {
            ByteArrayOutputStream content = new ByteArrayOutputStream();
            byte[] piece = new byte[1 << 16];
            int length;
            while (content.size() <= MAX_FILE_BYTES && (length = input.read(piece)) >= 0) {
                content.write(piece, 0, Math.min(length, MAX_FILE_BYTES + 1 - content.size()));
            }
            return content.toByteArray();
        }
    }

    private void write(Uri place, byte[] content) throws IOException {
        if (content == null) throw new IOException("the game was closed while the picker was open");
        // Since Android 10 the plain mode leaves the end of a longer file in place.
        try (OutputStream output = activity.getContentResolver().openOutputStream(place, "rwt")) {
            output.write(content);
        }
    }
}
