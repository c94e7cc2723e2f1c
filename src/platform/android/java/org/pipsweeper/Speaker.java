package org.pipsweeper;

import android.media.AudioFormat;
import android.media.AudioManager;
import android.media.AudioTrack;
import android.util.Log;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Gives each sound a track of its own, and lets Android mix them. */
final class Speaker {
    /** Time for the end of a sound to leave the device, a wireless one too. */
    private static final long TAIL_MILLIS = 500;

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();

    /** The samples are mono little-endian floats. */
    void play(final int rate, final byte[] data) {
        thread.execute(new Runnable() {
            @Override
            public void run() {
                try {
                    start(rate, data);
                } catch (RuntimeException error) {
                    Log.w("Pipsweeper", "a sound was left out", error);
                }
            }
        });
    }

    private void start(int rate, byte[] data) {
        float[] samples = new float[data.length / 4];
        ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(samples);
        final AudioTrack track = new AudioTrack(AudioManager.STREAM_MUSIC, rate, AudioFormat.CHANNEL_OUT_MONO,
            AudioFormat.ENCODING_PCM_FLOAT, data.length, AudioTrack.MODE_STATIC);
        thread.schedule(new Runnable() {
            @Override
            public void run() {
                track.release();
            }
        }, 1000L * samples.length / rate + TAIL_MILLIS, TimeUnit.MILLISECONDS);
        track.write(samples, 0, samples.length, AudioTrack.WRITE_BLOCKING);
        track.play();
    }
}
