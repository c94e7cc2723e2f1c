package android.app;

import android.content.Context;
import android.os.Bundle;
import android.os.Vibrator;
import android.view.View;
import java.io.File;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

public class Activity extends Context {
    public static final Executor UI_THREAD = Executors.newSingleThreadExecutor();
    public static View content;
    private boolean focused;

    protected void onCreate(Bundle saved) {}

    protected void onPause() {}

    protected void onResume() {}

    public void onWindowFocusChanged(boolean focused) {
        this.focused = focused;
    }

    public boolean hasWindowFocus() {
        return focused;
    }

    public File getFilesDir() {
        return new File(System.getProperty("files"));
    }

    public Object getSystemService(String name) {
        return new Vibrator();
    }

    public void setVolumeControlStream(int stream) {}

    public void setContentView(View view) {
        content = view;
    }

    public void runOnUiThread(Runnable action) {
        UI_THREAD.execute(action);
    }

    public void finish() {
        System.out.println("finished");
    }
}
