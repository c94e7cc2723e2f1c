<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="night">#14182e</color>
    <style name="Game" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/night</item>
        <item name="android:statusBarColor">@color/night</item>
        <item name="android:navigationBarColor">@color/night</item>
        <item name="android:defaultFocusHighlightEnabled">false</item>
    </style>
</resources>
