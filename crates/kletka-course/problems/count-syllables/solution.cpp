#include <iostream>
#include <string>
using namespace std;

int main() {
    string vowels = "аеёиоуыэюяАЕЁИОУЫЭЮЯ";
    string s;
    getline(cin, s);
    int n = s.size();
    int count = 0;
    for (int i = 0; i < n; i++) {
        int p = vowels.find(s[i]);
        if (p >= 0) {
            count++;
        }
    }
    cout << count << endl;
}
