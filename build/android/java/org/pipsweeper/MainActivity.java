package org.pipsweeper;

import static java.nio.charset.StandardCharsets.UTF_8;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.media.AudioManager;
import android.os.Bundle;
import android.os.Process;
import android.os.Vibrator;
import android.view.View;
import android.widget.FrameLayout;
import java.util.Locale;

/** The app's life cycle, and what the game asks of Android. */
public final class MainActivity extends Activity {
    private static final int FULL_SCREEN = View.SYSTEM_UI_FLAG_FULLSCREEN
        | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION | View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY;
    private static final long VIBRATION_MILLIS = 30;

    private final Documents documents = new Documents(this);
    private final Speaker speaker = new Speaker();
    private GameView view;

    @Override
    protected void onCreate(Bundle saved) {
        super.onCreate(saved);
        Game.attach(this);
        Game.set("files", getFilesDir().getAbsolutePath());
        Game.set("locale", Locale.getDefault().toLanguageTag());
        setVolumeControlStream(AudioManager.STREAM_MUSIC);

        view = new GameView(this);
        FrameLayout frame = new FrameLayout(this);
        // The frame pads itself clear of the system's bars and the notch.
        frame.setFitsSystemWindows(true);
        frame.addView(view);
        setContentView(frame);
        view.requestFocus();
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        Game.send(focused ? "foreground" : "background", "");
    }

    @Override
    protected void onPause() {
        super.onPause();
        // From here on the process can be killed without notice, so the game saves now.
        Game.send("background", "");
        Game.settle();
    }

    @Override
    protected void onResume() {
        super.onResume();
        if (hasWindowFocus()) Game.send("foreground", "");
    }

    @Override
    protected void onDestroy() {
        super.onDestroy();
        // miniquad cannot serve a second activity, so the next one needs a new process.
        Process.killProcess(Process.myPid());
    }

    @Override
    public void onBackPressed() {
        Game.key("Escape", 0);
    }

    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        documents.finish(request, result == RESULT_OK && answer != null ? answer.getData() : null);
    }

    /** Called by the game, on its own thread. */
    void request(final byte[] kind, final byte[] text, final int number, final byte[] data) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                perform(new String(kind, UTF_8), new String(text, UTF_8), number, data);
            }
        });
    }

    private void perform(String kind, String text, int number, byte[] data) {
        switch (kind) {
            case "play":
                speaker.play(number, data);
                break;
            case "vibrate":
                Vibrator vibrator = (Vibrator) getSystemService(VIBRATOR_SERVICE);
                if (vibrator != null) vibrator.vibrate(VIBRATION_MILLIS);
                break;
            case "full-screen":
                View window = getWindow().getDecorView();
                window.setSystemUiVisibility((window.getSystemUiVisibility() & FULL_SCREEN) == 0 ? FULL_SCREEN : 0);
                break;
            case "copy":
                clipboard().setPrimaryClip(ClipData.newPlainText("Pipsweeper", text));
                break;
            case "share-link":
                Intent link = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text);
                startActivity(Intent.createChooser(link, null));
                break;
            case "paste":
                paste();
                break;
            case "pick-file":
                documents.pick();
                break;
            case "save-file":
                documents.save(text, data);
                break;
            case "announce":
                view.announceForAccessibility(text);
                break;
            case "keep-awake":
                view.setKeepScreenOn(number != 0);
                break;
            case "share-picture":
                documents.savePicture(text, number, data);
                break;
            case "describe":
                view.describe(text);
                break;
            case "ask-text":
                new Keyboard(this, text, new String(data, UTF_8), number != 0).show();
                break;
            case "quit":
                finish();
                break;
            default:
        }
    }

    void paste() {
        ClipData clip = clipboard().getPrimaryClip();
        CharSequence text = clip == null || clip.getItemCount() == 0 ? null : clip.getItemAt(0).getText();
        Game.send("pasted", text == null ? "" : text.toString());
    }

    private ClipboardManager clipboard() {
        return (ClipboardManager) getSystemService(CLIPBOARD_SERVICE);
    }
}
