package android.app;

import android.content.ActivityNotFoundException;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.Intent;
import android.os.Bundle;
import android.os.Vibrator;
import android.view.View;
import java.io.File;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

public class Activity extends Context {
    public static final Executor UI_THREAD = Executors.newSingleThreadExecutor();
    public static View content;
    public Intent intent = new Intent(null);
    public int awaitedResult;
    public boolean hasPhotoPicker = true;
    private boolean focused;

    protected void onCreate(Bundle saved) {}

    protected void onNewIntent(Intent intent) {}

    public Intent getIntent() {
        return intent;
    }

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
        return name.equals("clipboard") ? new ClipboardManager() : new Vibrator();
    }

    public void setVolumeControlStream(int stream) {}

    public void setContentView(View view) {
        content = view;
    }

    public void runOnUiThread(Runnable action) {
        UI_THREAD.execute(action);
    }

    public void startActivity(Intent intent) {
        Object file = intent.getParcelableExtra("android.intent.extra.STREAM");
        System.out.println("offered " + intent.getType() + " " + intent.getFlags() + " " + file);
    }

    public void startActivityForResult(Intent intent, int request) {
        if (intent.getAction().endsWith("PICK_IMAGES") && !hasPhotoPicker) throw new ActivityNotFoundException();
        awaitedResult = request;
        System.out.println("asked " + intent.getAction() + " " + intent.getType());
    }

    public void finish() {
        System.out.println("finished");
    }
}
