package org.pipsweeper;

import static java.nio.charset.StandardCharsets.UTF_8;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.net.Uri;
import android.view.MotionEvent;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeInfo;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;

/** Calls the activity as Android would, a step for each line read. The classes beside it stand in for Android's. */
public final class Phone {
    private static final String SEND = "android.intent.action.SEND";
    private static final String TEXT = "android.intent.extra.TEXT", STREAM = "android.intent.extra.STREAM";
    private static final int OK = -1;

    private final PrintStream out = new PrintStream(System.out, true, UTF_8);
    private final MainActivity activity = new MainActivity();
    private GameView view;
    /** The last node that the game has described to TalkBack. */
    private volatile int lastNode;

    public static void main(String[] none) {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            error.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        Phone phone = new Phone();
        // The first listener stands, so the activity's requests pass through here.
        Game.attach(phone);
        Game.set("watched", true);
        new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines()
            .forEach(line -> Activity.UI_THREAD.execute(() -> phone.step(line.split(" "))));
        Runtime.getRuntime().halt(0);
    }

    void request(byte[] kind, byte[] text, int number, byte[] data) {
        if (new String(kind, UTF_8).equals("describe")) {
            out.println("screen " + new String(text, UTF_8).replace('\n', '\t'));
        } else {
            if (new String(kind, UTF_8).equals("nodes")) {
                lastNode = Integer.parseInt(new String(text, UTF_8).lines().reduce("", (a, last) -> last).split("\t")[0]);
            }
            activity.request(kind, text, number, data);
        }
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    private static Uri file(String path) {
        return Uri.parse("content://gallery" + path);
    }

    private void share(Intent intent) {
        activity.intent = intent;
        if (view != null) activity.onNewIntent(intent);
    }

    private boolean act(int action) {
        return view.getAccessibilityNodeProvider().performAction(lastNode, action, null);
    }

    private void step(String[] words) {
        int x = words.length > 2 ? Integer.parseInt(words[1]) : 0;
        int y = words.length > 2 ? Integer.parseInt(words[2]) : 0;
        switch (words[0]) {
            case "set" -> Game.send("setting", words[1]);
            case "share" -> share(new Intent(SEND).setType("text/plain").putExtra(TEXT, words[1]));
            case "share-picture" ->
                share(new Intent(SEND).setType("image/png").putExtra(TEXT, "A caption").putExtra(STREAM, file(words[1])));
            case "copy" -> ClipboardManager.clip = ClipData.newRawUri("", file(words[1]));
            case "lose-photo-picker" -> activity.hasPhotoPicker = false;
            case "pick" -> {
                Intent answer = new Intent(null);
                answer.data = file(words[1]);
                activity.onActivityResult(activity.awaitedResult, OK, answer);
            }
            case "send-card" -> activity.request(bytes("share-picture"), bytes("card.png"), 3, new byte[4 * 3 * 2]);
            case "talkback-on" -> {
                AccessibilityManager.isOn = true;
                view.getAccessibilityNodeProvider();
            }
            case "talkback-focus" -> act(AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS);
            case "talkback-off" -> {
                AccessibilityManager.isOn = false;
                out.println("unfocused " + act(AccessibilityNodeInfo.ACTION_CLEAR_ACCESSIBILITY_FOCUS));
            }
            case "create" -> {
                activity.onCreate(null);
                view = (GameView) Activity.content.child;
            }
            case "show" -> {
                activity.onResume();
                view.surfaceCreated(view.getHolder());
                view.surfaceChanged(view.getHolder(), 0, x, y);
                activity.onWindowFocusChanged(true);
            }
            case "hide" -> {
                activity.onPause();
                activity.onWindowFocusChanged(false);
                view.surfaceDestroyed(view.getHolder());
                out.println("hidden");
            }
            case "turn" -> view.surfaceChanged(view.getHolder(), 0, x, y);
            case "down" -> view.onTouchEvent(new MotionEvent(0, x, y));
            case "up" -> view.onTouchEvent(new MotionEvent(1, x, y));
            case "back" -> activity.onBackPressed();
            default -> throw new IllegalArgumentException(words[0]);
        }
    }
}
