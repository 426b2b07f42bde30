"""The HTTP server: DeepL's protocol, our own API and the web page."""
