#include <iostream>
#include <string>
using namespace std;

int main() {
    string alphabet = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя";
    int k;
    cin >> k;
    cin.ignore();
    string s;
    getline(cin, s);
    int n = s.size();
    for (int i = 0; i < n; i++) {
        if (s[i] != ' ') {
            int p = alphabet.find(s[i]);
            s[i] = alphabet[(p - k % 33 + 33) % 33];
        }
    }
    cout << s << endl;
}
