"""The telephone around the conversation: answering a call, voicemail, IVR menus and hold."""
