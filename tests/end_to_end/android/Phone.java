package org.pipsweeper;

import static java.nio.charset.StandardCharsets.UTF_8;

import android.app.Activity;
import android.view.MotionEvent;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;

/** Calls the activity as Android would, a step for each line read. The classes beside it stand in for Android's. */
public final class Phone {
    private final PrintStream out = new PrintStream(System.out, true, UTF_8);
    private final MainActivity activity = new MainActivity();
    private GameView view;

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
            activity.request(kind, text, number, data);
        }
    }

    private void step(String[] words) {
        int x = words.length > 2 ? Integer.parseInt(words[1]) : 0;
        int y = words.length > 2 ? Integer.parseInt(words[2]) : 0;
        switch (words[0]) {
            case "set" -> Game.send("setting", words[1]);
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
