"""Layouts for family trees and webs of ties."""
