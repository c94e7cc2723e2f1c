package android.media;

public class AudioTrack {
    public AudioTrack(int stream, int rate, int channels, int format, int bytes, int mode) {}

    public int write(float[] samples, int start, int count, int mode) {
        return count;
    }

    public void play() {
        System.out.println("played");
    }

    public void release() {}
}
