package org.pipsweeper;

import static java.nio.charset.StandardCharsets.UTF_8;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.media.AudioManager;
import android.net.Uri;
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
        // The list of recent apps, and a restart, repeat the intent that first started the game.
        boolean isRepeated = saved != null || (getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0;
        if (!isRepeated) takeShared(getIntent());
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
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        takeShared(intent);
    }

    /** Opens the picture, the file or the message that another app has shared with the game. */
    private void takeShared(Intent intent) {
        if (!Intent.ACTION_SEND.equals(intent.getAction())) return;
        Object file = intent.getParcelableExtra(Intent.EXTRA_STREAM);
        CharSequence text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT);
        // A picture may have a caption, and a message a preview.
        boolean isMessage = text != null && "text/plain".equals(intent.getType());
        if (file instanceof Uri && !isMessage) {
            documents.open((Uri) file);
        } else if (text != null && view == null) {
            Game.set("code", text);
        } else if (text != null) {
            Game.send("pasted", text.toString());
        }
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
            case "pick-picture":
                documents.pickPicture();
                break;
            case "decode-picture":
                Pictures.decode(getCacheDir(), data);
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
                SharedPictures.share(this, text, number, data);
                break;
            case "nodes":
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
        ClipData.Item item = clip == null || clip.getItemCount() == 0 ? new ClipData.Item("") : clip.getItemAt(0);
        String text = item.getText() == null ? "" : item.getText().toString();
        if (text.isEmpty() && item.getUri() != null) {
            documents.open(item.getUri());
        } else {
            Game.send("pasted", text);
        }
    }

    private ClipboardManager clipboard() {
        return (ClipboardManager) getSystemService(CLIPBOARD_SERVICE);
    }
}
