package android.view;

import android.content.Context;
import java.lang.reflect.Proxy;

public class SurfaceView extends View {
    public SurfaceView(Context context) {}

    public SurfaceHolder getHolder() {
        Class<?>[] kinds = {SurfaceHolder.class};
        return (SurfaceHolder) Proxy.newProxyInstance(kinds[0].getClassLoader(), kinds, (it, method, given) -> null);
    }
}
