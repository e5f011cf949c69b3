// Parts load from beside the script. The bundler's own guess throws in an inline script.
__webpack_public_path__ = document.currentScript?.src.replace(/[^/?#]*([?#].*)?$/, "") ?? "";
