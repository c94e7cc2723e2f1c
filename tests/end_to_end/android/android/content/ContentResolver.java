package android.content;

import android.database.Cursor;
import android.net.Uri;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.InputStream;

/** An address's path is that of a file, and no name is known. */
public class ContentResolver {
    public InputStream openInputStream(Uri address) throws FileNotFoundException {
        return new FileInputStream(address.getPath());
    }

    public Cursor query(Uri address, String[] columns, String filter, String[] values, String order) {
        return null;
    }
}
