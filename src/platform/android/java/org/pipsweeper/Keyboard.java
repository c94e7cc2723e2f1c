package org.pipsweeper;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.DialogInterface;
import android.text.InputType;
import android.view.KeyEvent;
import android.view.WindowManager;
import android.view.inputmethod.EditorInfo;
import android.widget.EditText;
import android.widget.TextView;

/** A dialog with a text field, which brings up the phone's own keyboard. */
final class Keyboard
        implements DialogInterface.OnClickListener, DialogInterface.OnDismissListener, TextView.OnEditorActionListener {
    private final EditText field;
    private final AlertDialog dialog;
    private boolean accepted;

    Keyboard(Activity activity, String title, String offered, boolean isNumber) {
        field = new EditText(activity);
        field.setInputType(
                isNumber ? InputType.TYPE_CLASS_NUMBER : InputType.TYPE_CLASS_TEXT | InputType.TYPE_TEXT_FLAG_CAP_WORDS);
        field.setImeOptions(EditorInfo.IME_ACTION_DONE);
        field.setText(offered);
        field.selectAll();
        field.setOnEditorActionListener(this);
        dialog = new AlertDialog.Builder(activity)
                .setTitle(title)
                .setView(field)
                .setPositiveButton(android.R.string.ok, this)
                .setNegativeButton(android.R.string.cancel, null)
                .setOnDismissListener(this)
                .create();
    }

    void show() {
        dialog.getWindow().setSoftInputMode(WindowManager.LayoutParams.SOFT_INPUT_STATE_ALWAYS_VISIBLE);
        dialog.show();
        field.requestFocus();
    }

    @Override
    public void onClick(DialogInterface source, int button) {
        accepted = true;
    }

    @Override
    public boolean onEditorAction(TextView source, int action, KeyEvent key) {
        accepted = true;
        dialog.dismiss();
        return true;
    }

    @Override
    public void onDismiss(DialogInterface source) {
        Game.send(accepted ? "answered" : "not-answered", field.getText().toString());
    }
}
