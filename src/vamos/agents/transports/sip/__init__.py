"""SIP and RTP, through baresip."""
