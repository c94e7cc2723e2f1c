# Moving the window is not leaving it.
/fn window_did_move/,/gl_context, update/s/event_handler.window_minimized_event();//
# A trackpad counts pixels, of which about seventy make a notch.
s/if !msg_send!\[event, hasPreciseScrollingDeltas\] {/if msg_send![event, hasPreciseScrollingDeltas] { dx \/= 7.0; dy \/= 7.0; } else {/
# A dropped file needs a frame.
s/event_handler.files_dropped_event();/& crate::window::schedule_update();/
