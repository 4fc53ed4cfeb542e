chartwright_tests(midi_tests CORE cw_midi)
