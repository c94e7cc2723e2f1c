package android.content;

import android.view.accessibility.AccessibilityManager;
import java.io.File;

public class Context {
    public File getCacheDir() {
        File folder = new File(System.getProperty("files"), "cache");
        folder.mkdirs();
        return folder;
    }

    public ContentResolver getContentResolver() {
        return new ContentResolver();
    }

    public <Service> Service getSystemService(Class<Service> kind) {
        return kind.cast(new AccessibilityManager());
    }

    public String getPackageName() {
        return "org.pipsweeper";
    }
}
