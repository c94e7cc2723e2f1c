<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.pipsweeper">

    <uses-sdk android:minSdkVersion="23" android:targetSdkVersion="35" />
    <uses-feature android:glEsVersion="0x00020000" android:required="true" />
    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />
    <uses-permission android:name="android.permission.VIBRATE" />

    <!-- The libraries are unpacked at install, since Debian's zipalign knows only 4 KiB pages.
         The large heap is for a picture of 40 megapixels. -->
    <application
        android:label="Pipsweeper"
        android:icon="@mipmap/icon"
        android:appCategory="game"
        android:fullBackupContent="@xml/backup"
        android:hasFragileUserData="true"
        android:largeHeap="true"
        android:extractNativeLibs="true"
        android:theme="@style/Game">

        <!-- miniquad serves one activity in a process, so nothing may make a second one. When
             Android does, the process ends, and stateNotNeeded has it started again. -->
        <activity
            android:name=".MainActivity"
            android:exported="true"
            android:launchMode="singleTask"
            android:stateNotNeeded="true"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/plain" />
                <data android:mimeType="image/*" />
                <data android:mimeType="application/json" />
                <data android:mimeType="application/octet-stream" />
            </intent-filter>
        </activity>

        <provider
            android:name=".SharedPictures"
            android:authorities="org.pipsweeper.pictures"
            android:exported="false"
            android:grantUriPermissions="true" />
    </application>
</manifest>
