package android.os;

public class Vibrator {
    public void vibrate(long millis) {
        System.out.println("vibrated");
    }
}
