"""YAML as text: parsed with every place kept, and edited by splicing."""
